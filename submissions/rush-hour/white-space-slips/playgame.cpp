// Name: Sample Student
// Student ID: 1155000000
// E-mail: sample@example.edu

#include<iostream>
#include"RushHour.h"
using namespace std;

int main(){
  string s[6];
  cout<<"Enter initial grid:";
  cin>>s[0]>>s[1]>>s[2]>>s[3]>>s[4]>>s[5];
  RushHour r(s);
  r.print();
  bool over=false;
  while(over==false){
    int a=0,b=0;
    cout<<"Move a car:";
    cin>>a>>b;
    int ans=r.moveCar(a,b);
    if(ans==0) r.print();
    if(ans==1) cout<<"Invalid car or step! Try again."<<endl;
    if(ans==2) cout<<"Hit! Try again."<<endl;
    //check for the end
    if(r.isSolved() || r.getTotalSteps()>=100) over=true;
  }
  if(r.isSolved()) cout<<"Congrats! You finished in "<<r.getTotalSteps()<<" steps.";
  else cout<<"Oops! You could not solve in 100 steps.";
  return 0;
}
