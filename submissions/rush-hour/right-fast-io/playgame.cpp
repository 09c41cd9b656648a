// Sample Student, 1155000000, sample@example.edu
#include <iostream>
#include "RushHour.h"
using namespace std;
const char *const WARN[]={"","Invalid car or step! Try again.\n","Hit! Try again.\n"};

int main(){
    ios::sync_with_stdio(false);
    cin.tie(0);
    string a[6];
    cout<<"Enter initial grid: ";
    for(auto &s:a) cin>>s;
    RushHour p(a);
    p.print();
    do{
        int c=0,d=0;
        cout<<"Move a car: ";
        cin>>c>>d;
        // 0 means the car moved
        if(int e=p.moveCar(c,d)) cout<<WARN[e];
        else p.print();
    }while(!p.isSolved()&&p.getTotalSteps()<100);
    if(p.isSolved()) cout<<"Congrats! You finished in "<<p.getTotalSteps()<<" steps.\n";
    else cout<<"Oops! You could not solve in 100 steps.\n";
}
